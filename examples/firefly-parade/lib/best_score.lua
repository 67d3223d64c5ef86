-- The best score so far. The engine puts the files that a game writes in the player's save folder.
local best_score = {}

local FILE = "best-score.txt"

---@return integer score 0 if the file is missing or damaged.
function best_score.read()
    local file = io.open(FILE, "r")
    if not file then return 0 end
    local digits = (file:read("a") or ""):match("^version 1%s+best (%d+)")
    file:close()
    return math.tointeger(tonumber(digits or "0")) or 0
end

---@param score integer
function best_score.write(score)
    local file, problem = io.open(FILE, "w")
    if not file then
        Debug.LogError("The best score was not saved: " .. problem)
        return
    end
    file:write("version 1\nbest ", score, "\n")
    file:close()
end

return best_score
