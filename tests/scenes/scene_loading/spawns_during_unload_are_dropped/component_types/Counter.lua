Counter = {}

function Counter:OnUpdate()
    print("debris", #Actor.FindAll("debris"))
end
