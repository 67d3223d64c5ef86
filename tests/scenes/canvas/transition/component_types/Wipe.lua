Wipe = {}

function Wipe:OnUpdate()
    Image.DrawUI("before", -2, 0)
    Canvas.Destroy("before")
    Time.Pause()
end
