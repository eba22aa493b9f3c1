background(black) then resize(width | times(2), height | times(2), keep(red) | bearing(scene | solid) | opposite) | symmetrise(both_ways, keep(red)) | crop
