Probe = {}

function Probe:OnStart()
    local square = { x = 0, y = 0, w = 10, h = 10 }
    local function test(name, x, y, w, h)
        local other = { x = x, y = y, w = w, h = h }
        print(name, Rect.Overlaps(square, other), Rect.Overlaps(other, square))
    end
    test("same", 0, 0, 10, 10)
    test("inside", 2, 2, 1, 1)
    test("crossing", -5, 4, 20, 1)
    test("barely", 9.999999999, 0, 5, 5)
    test("right border", 10, 0, 5, 5)
    test("bottom border", 0, 10, 5, 5)
    test("corner", -5, -5, 5, 5)
    test("apart in y", 0, 20, 5, 5)
    test("point inside", 5, 5, 0, 0)
    test("point on border", 0, 5, 0, 0)
    test("dragged in", 12, 12, -4, -4)
    test("dragged away", 0, 5, -4, -4)
    test("NaN", 0 / 0, 0, 5, 5)
    print(select(2, pcall(Rect.Overlaps, square, { x = 0, y = 0, width = 1 })):match("field.*nil"))
end
