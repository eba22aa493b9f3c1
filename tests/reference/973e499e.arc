split_colours | each(fractal(self)) | overlay(any)
