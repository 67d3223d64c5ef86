Probe = {}

function Probe:OnStart() Canvas.Clear("sign", "#ff0000") end
