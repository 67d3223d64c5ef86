local spawn = require("lib.spawn")

---The line of fireflies behind the hero.
---@class Parade : Component
---@field body Body
---@field followers Follower[] From front to back.
Parade = { starts_with = 0 }

function Parade:OnStart()
    self.body = self.actor:GetComponent("Body")
    self.followers = {}
    for i = 1, self.starts_with do
        self:Add(self.body.x - i * Follower.spacing, self.body.y)
    end
end

---@param x number
---@param y number
function Parade:Add(x, y)
    local last = self.followers[#self.followers]
    local follower = spawn.at("Follower", x, y).actor:GetComponent("Follower")
    follower:Follow(last and last.body or self.body)
    table.insert(self.followers, follower)
end

---What a lantern pays for the parade: 10 for the first firefly, 20 for the second, and so on.
---@return integer
function Parade:Worth()
    local count = #self.followers
    return 10 * count * (count + 1) // 2
end

---Takes the follower at `place`, and all behind it, out of the line.
---@param place integer
---@return Follower[]
function Parade:Split(place)
    local leaving = {}
    while self.followers[place] do
        table.insert(leaving, table.remove(self.followers, place))
    end
    return leaving
end

---@param place integer The first to be lost.
function Parade:Scatter(place)
    for _, follower in ipairs(self:Split(place)) do
        follower:Flee()
    end
end
