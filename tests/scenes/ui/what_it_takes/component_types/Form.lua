Form = {}

function Form:OnLateUpdate()
    UI.Panel({ width = 100, height = 60 }, function() UI.TextField("") end)
    UI.Label("A label lets the pointer through", { x = 100 })
end
