strips(horizontal) | each(crop | unit) | line_up(down, 0) | against(black)
