#!/usr/bin/lua
-- luacheck: globals Matrix
Unused = {}

function Unused:OnStart() Matrix = {} end
