bands | each(recolour(colour) | add(layer | drop(colour) | pour(layer, down))) | union
