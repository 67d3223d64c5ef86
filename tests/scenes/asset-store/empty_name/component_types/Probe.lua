Probe = {}

function Probe:OnStart()
    print((select(2, pcall(Audio.Play, 0, self.clip, false))))
    print((select(2, pcall(Assets.Load, "json", ""))))
end
