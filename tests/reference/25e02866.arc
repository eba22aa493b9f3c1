background(colour)
then objects(mixed) | each(cutout | background(colour)) | overlay(any) | solid
