background(orange)
then objects(mixed) | each(shift(bearing(keep(green)) | opposite, area)) | union
