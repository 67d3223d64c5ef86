"""What the scene runner and the system tests share."""
