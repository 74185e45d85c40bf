description: A crew that left The Cold Lantern Maimed and Broken comes out of quarantine whole
from: hurt_crew.json
steps:
  - take_the_jar
  - ask_about_candlemas
  - {choose: work_for_beds, scene: mending, expect: anyone.maimed and anyone.broken}
  - stay_awake
  - {choose: tell_it, expect: berit_steady and not anyone.hurt}
