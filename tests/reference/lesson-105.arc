zones | each(recolour(drop(colour) | colour)) | union
