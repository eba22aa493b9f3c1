background(black) then bar(keep(colour) | area | minus(scene | keep(rarest) | area), right)
