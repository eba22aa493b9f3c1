facing(grain { horizontal: right, _: down }) { bands | having(width | modulo(2), is, 1) | line_up(right, 0) }
