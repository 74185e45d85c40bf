description: The crew follow the wrong person, catch the raker, and tell Mr Hebden the truth
at: tollgate
set: {port: tollgate}
steps:
  - work_at_tollgate
  - box_notice
  - {choose: box_doorway, outcome: failure}
  - {choose: box_follow_basket, outcome: success}
  - box_leave_her
  - {choose: box_truth, expect: lead_tollgate and leads == 1 and box == 'told'}
