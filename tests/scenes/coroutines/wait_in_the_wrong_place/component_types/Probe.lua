Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    local function try(place, fn, ...)
        local ok, message = pcall(fn, ...)
        print(place, ok or message:match("Wait works only") or message)
    end
    try("callback", Wait.Frames, 1)
    try("callback", Wait.Seconds, 1)
    try("callback", Wait.Event, "bell")
    try("callback", Wait.Until, function() return true end)
    self.actor:StartCoroutine(function()
        try("plain coroutine", coroutine.wrap(Wait.Frames), 1)
        try("comparator", table.supersort, { 1, 2 }, function() Wait.Frames(1) end)
        try("predicate", Wait.Until, function() Wait.Frames(1) end)
        try("pcall", Wait.Frames, 2)
        log("done")
    end)
end
