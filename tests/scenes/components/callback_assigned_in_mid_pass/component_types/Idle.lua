Idle = {}
