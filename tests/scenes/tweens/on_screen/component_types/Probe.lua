Probe = { even = 0, eased = 0, red = 0 }

function Probe:OnStart()
    Tween.To(self, 0.4, { even = 4, red = 200 }, { ease = "linear" })
    Tween.To(self, 0.4, { eased = 4 }, { ease = "in_quad" })
end

function Probe:OnLateUpdate()
    Image.DrawPixel(math.floor(self.even + 0.5), 0, 255, 0, 0, 255)
    Image.DrawPixel(math.floor(self.eased + 0.5), 1, 0, 0, 255, 255)
    Image.DrawPixel(0, 2, math.floor(self.red + 0.5), 0, 0, 255)
end
