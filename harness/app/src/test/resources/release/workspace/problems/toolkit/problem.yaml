name: Every method of the generators API
