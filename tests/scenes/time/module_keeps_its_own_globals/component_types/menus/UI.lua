UI = UI or {}
