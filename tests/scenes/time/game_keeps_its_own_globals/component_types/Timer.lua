-- luacheck: globals Timer
Timer = Timer or { seconds = 30 }
