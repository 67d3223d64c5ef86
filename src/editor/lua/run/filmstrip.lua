---Small pictures of a play at even intervals. As it grows, every other one is dropped.

---@class Filmstrip
---@field private stride integer Frames between pictures.
---@field private names table<integer, string> Canvases by frame.
---@field private doubted table<integer, true>
local Filmstrip = {}
Filmstrip.__index = Filmstrip

local MOST_PICTURES, WIDTH, SOURCE = 64, 240, "#frame"

---@return Filmstrip
function Filmstrip.new()
    return setmetatable({ stride = 8, names = {}, doubted = {} }, Filmstrip)
end

---@private
---@param unwanted fun(frame: integer): boolean
function Filmstrip:drop(unwanted)
    for frame, name in pairs(self.names) do
        if unwanted(frame) then
            Canvas.Destroy(name)
            self.names[frame] = nil
        end
    end
end

---@param last integer
function Filmstrip:forget_after(last)
    self:drop(function(frame)
        return frame > last
    end)
end

---Those after a frame stay until they are taken again.
---@param last integer
function Filmstrip:doubt_after(last)
    for frame in pairs(self.names) do
        if frame > last then self.doubted[frame] = true end
    end
end

---Takes a picture if this frame is due for one.
---@param session Session
---@param status SessionStatus
function Filmstrip:offer(session, status)
    local frame = status.frame
    if frame > self.stride * MOST_PICTURES then
        self.stride = self.stride * 2
        self:drop(function(other)
            return (other - 1) % self.stride ~= 0
        end)
    end
    if (frame - 1) % self.stride ~= 0 then return end
    if self.names[frame] and not self.doubted[frame] then return end
    local name = "#frame " .. frame
    local height = math.max(math.min(WIDTH * status.height // status.width, 2 * WIDTH), 1)
    session:draw_game(SOURCE)
    Image.SetFilter(SOURCE, "linear")
    Canvas.Create(name, WIDTH, height)
    Image.SetFilter(name, "linear")
    Canvas.Draw(name, Draw.Image, SOURCE, 0, 0, { space = "ui", size = { WIDTH, height } })
    self.names[frame], self.doubted[frame] = name, nil
end

---@param frame integer
---@return string? image The last that was taken up to that frame.
function Filmstrip:at(frame)
    return self.names[(math.max(frame, 1) - 1) // self.stride * self.stride + 1]
end

return Filmstrip
