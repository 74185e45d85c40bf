# A Wanderer adventure: the player lives a short life, then faces one throw with what it taught them.
format: 1
id: my_adventure
title: My Adventure
rules: wanderer
start: youth

# What the story remembers. Declare it here, change it with `set`, and ask about it with `if`.
vars:
  fed_the_crow: false

scenes:
  youth:
    title: The Years Before
    text: You leave home with a loaf and no plans.
    # `life` does all of the rules: characteristics, a boon, a career, its terms and mustering out.
    life:
      terms: 3
      # You write only the story. Each event is told once, at the first moment that fits it.
      events:
        crow:
          at: term
          text: A lame crow follows you about all winter.
          choices:
            feed:
              label: Share your rations with it
              set: {fed_the_crow: true}
            work:
              label: Ignore it and get on
              sway: {promotion: 1}   # makes this term's promotion throw easier
        first_command:
          at: promotion
          career: [soldier, sailor]
          text: They make you {actor.rank_name}, and give you the hat.
    # When the life is over, the story goes on from here.
    goto: tower

  tower:
    title: The Wizard's Tower
    text: You are {actor.age}, and out of work. The wizard is away, and has left a window open.
    choices:
      climb:
        label: Climb up
        # Two dice plus the best of these skills, against 8. The player sees the odds.
        test:
          skill: [athletics, stealth]
          modifiers:
            The crow shows the way: {add: 2, if: fed_the_crow}
          success: {end: rich}
          failure: {text: The ivy lets go of the wall., end: poor}
      walk_on:
        label: Walk on
        end: poor

endings:
  rich: {title: A Hatful of Opals, text: Only one of them turns out to be an egg.}
  poor: {title: The Open Road, text: There will be other towers.}
