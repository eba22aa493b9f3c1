background(colour) then paint { keep(green) | cells | each(beam(surroundings | colour { blue: toward(surroundings), magenta: toward(surroundings) | opposite }, clear)) | union where not scene; }
