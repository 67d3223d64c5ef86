-- luacheck: globals Save Timer
Save = Save or { slot = 2 }
Timer = Timer or {}
