background(black) then paint { keep(red) | rest | align(scene | holes, up_left) | march(right, 1) | march(down, 1) where keep(red) | holes; } | window(keep(red))
