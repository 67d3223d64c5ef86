Probe = { origin = "ProbeCopy.lua" }
