Watcher = {}

function Watcher:OnCollisionEnter(contact) print("sleeper meets " .. contact.other:GetName()) end
function Watcher:OnCollisionExit(contact) print("sleeper leaves " .. contact.other:GetName()) end
