background(colour) then objects(plain) | each(colour { blue: project([1.1/111/1.1]), red: project([2.2/.2./2.2]), green: project([3.3/3.3/333]), _: self }) | union
