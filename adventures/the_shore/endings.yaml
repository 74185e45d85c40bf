endings:
  free_and_clear: {title: Free and Clear}
