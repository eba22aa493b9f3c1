background(black) then panels | each(differing(scene | panels | overlay(most))) | summary
