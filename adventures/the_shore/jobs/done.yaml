# Every job that is seen through, well or badly, leaves by this scene.

scenes:
  job_done: {add: {jobs_done: 1}, goto: port}
