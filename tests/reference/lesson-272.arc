keep(maroon) then show(earlier | window(scene | main | trail(nearest_side | opposite, 1) | inside(scene | outside(main) | trail(nearest_side | opposite, 1))))
