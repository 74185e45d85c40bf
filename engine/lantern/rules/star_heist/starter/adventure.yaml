# A line that starts with # is a note to yourself. Indent with spaces, never tabs.
format: 1
id: my_adventure
title: My Adventure
rules: star_heist
start: platform
open_crew: true            # players may use the four ready-made bandits, or make their own

vars:
  seen: false              # something for the story to remember

consequences:
  limping: {name: Limping, lasts: game, situation: [bootin, shootin], penalty: 1}

foes:
  guard: {name: Guard}     # 4 Health, and 1 damage on a hit

scenes:
  platform:
    title: The Night Mail
    text: The mail car has one door, one padlock and, somewhere inside, one guard.
    choices:
      pick_lock:
        label: Pick the padlock
        test:
          skill: rootin           # or tootin, shootin, bootin
          situation: [locks]      # gear for locks adds a die
          minor:                  # the Minor Consequence: it comes before success on 6-8, and before failure on 3-5
            label: "{actor} is Limping"
            text: A crate topples off the trolley and on to {actor}'s foot.
            suffer: limping
          success:
            text: The padlock falls open.
          failure:
            label: The guard sees you
            text: The door slides back from the inside.
            set: {seen: true}
        goto: mail_car
      go_home:
        label: Think better of it
        end: honest

  mail_car:
    title: The Mail Car
    branch:
      - if: seen
        text: The guard puts down his sandwich.
        fight:
          foes: [guard]
          won: {text: You tie him up with parcel string.}
          lost: {end: crew_lost}
      - text: The guard is asleep on the sack that you want. You slide it out from under him.
    end: rich

endings:
  rich:
    title: Special Delivery
    text: Most of it is birthday money, but there is a great deal of it.
  honest:
    title: An Early Night
    text: You hear the train go by from your bed.
