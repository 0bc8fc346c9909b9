templates:
  food: '{subject} cooks {value} dishes'
