---@meta
-- Playing over a network.

---@class troupe.ConnectOptions
---@field timeout? number # Seconds of silence, 0.1 to 3600, that end a connection. Default: 15.

---@class troupe.HostOptions : troupe.ConnectOptions
---@field max_peers? integer # How many can be connected to it, up to 1000. Default: 32.

---@class troupe.JoinLockstepOptions
---@field timeout? number # Seconds, as `--peer-timeout`. Default: 30.
---@field pad? integer # As `--pad`. Default: by order of joining.

---@class troupe.HostLockstepOptions : troupe.JoinLockstepOptions
---@field players? integer # As `--players`. Default: 2.
---@field input_delay? integer # Frames, as `--input-delay`. Default: measured.
---@field keyboard_pad? boolean # As `--keyboard-pad`. Default: `false`.
---@field scene? string # Where the shared game starts. Default: the run's first scene.

---The value of the event `"net_connect"`.
---@class troupe.NetConnect
---@field peer integer # Stands for the other side until its `"net_disconnect"`.
---@field address string # Its IPv4 address.

---The value of the event `"net_message"`.
---@class troupe.NetMessage
---@field peer integer # The sender.
---@field data any # What it sent.

---The value of the event `"net_disconnect"`.
---@class troupe.NetDisconnect
---@field peer integer # The one that is gone, or that was never reached.
---@field reason string # Such as `"left"` or `"timeout"`.

---The value of the event `"lockstep_waiting"`.
---@class troupe.LockstepWaiting
---@field joined integer # How many players there are so far, with the host.
---@field players integer # How many the game waits for.
---@field port integer # The host's.

---The value of the event `"lockstep_end"`.
---@class troupe.LockstepEnd
---@field message string # Why, in words for the player.

---@class troupe.Net
Net = {}

---Listens on a UDP port, or on any free one for 0. Returns the port, or nil and a message. The
---address is `"127.0.0.1"` unless given, which only this machine can reach; `"0.0.0.0"` is open to
---every network that the machine is on.
---@param port integer
---@param address? string
---@param options? troupe.HostOptions
---@return integer? port
---@return string? message
---@overload fun(port: integer, options: troupe.HostOptions): integer?, string?
function Net.Host(port, address, options) end

---Starts to connect to an IPv4 address or a host's name, and returns the peer. `"net_connect"` or
---`"net_disconnect"` follows. Returns nil and a message for an address or port that cannot be one.
---@param address string
---@param port integer
---@param options? troupe.ConnectOptions
---@return integer? peer
---@return string? message
function Net.Connect(address, port, options) end

---Sends a value, reliably unless `reliable` is `false`. Returns false if the peer is gone.
---@param peer integer
---@param value any
---@param reliable? boolean
---@return boolean
function Net.Send(peer, value, reliable) end

---Sends a value to every connected peer.
---@param value any
---@param reliable? boolean
function Net.Broadcast(value, reliable) end

---Ends a connection, after the reliable messages that were sent on it.
---@param peer integer
function Net.Disconnect(peer) end

---Disconnects every peer, stops listening, and stops waiting for a lockstep game.
function Net.Close() end

---The connected peers, in rising order.
---@return integer[]
function Net.GetPeers() end

---The smoothed round trip in seconds, renewed twice a second, or nil if the peer is not connected.
---@param peer integer
---@return number?
function Net.GetRoundTripTime(peer) end

---Waits for players, as `--host` does, while this game goes on. Returns true, or nil and a message
---for an address or port that cannot be one.
---@param port integer
---@param address? string
---@param options? troupe.HostLockstepOptions
---@return true? started
---@return string? message
---@overload fun(port: integer, options: troupe.HostLockstepOptions): true?, string?
function Net.HostLockstep(port, address, options) end

---Joins, as `--join` does, while this game goes on. It returns the same.
---@param address string
---@param port integer
---@param options? troupe.JoinLockstepOptions
---@return true? started
---@return string? message
function Net.JoinLockstep(address, port, options) end

---Ends the shared game for everyone after this frame, however it was started. Outside one it does
---nothing.
function Net.EndLockstep() end
