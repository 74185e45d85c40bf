# People met on the quay at Armistice.

decks:
  quays:
    cards:
      plate_private:
        if: port == 'armistice'
        once: true
        text: |
          A Littoral private is standing very still on the verge, a yard outside the tape, with a football under his arm.

          "Morning," he says. "It went click. I don't like to shout, because the sergeant said not to go after it."
          His name is Tadpole Gonçalves. He has been there since six, and his knee has begun to jump. "There's a
          man at the sheds does them, but he's three hundred."
        choices:
          plate_pin:
            label: Lie down in the mud and put a pin in it (it can maim)
            test:
              skill: [explosives, mechanical, survival]
              situation: [patience, repair]
              success: {text: '{actor} finds the hole by touch, and has to lift his boot off for him. The mine is a rare pattern, and the sheds give you Cr500 for it. Tadpole has gone back for the ball.', credits: 500}
              failure: {label: It goes off, text: "The pin bends. {actor} takes him round the knees and rolls. Tadpole loses a heel, and is delighted, for it is a ticket home.", hazard: {damage: 4D}}
          plate_pay: {label: Send for the man, cost: 300, text: 'The man comes, chewing, and looks. "That''s the lid of a tin," he says. It is still three hundred.'}
          plate_sergeant: {label: Go and tell his sergeant, text: The sergeant will see to it after dinner. You listen for it all afternoon. You are nearly sure that what you hear is a door.}

      banns_corporal:
        if: port == 'armistice'
        once: true
        text: |
          Corporal "Owl" Pritchard of the Uplands has had the same Littoral sniper in her sights for six years, and been in his. They began with
          holding up the crossword. Now they would like to be married, and neither chaplain will do it, as it is
          aiding the enemy.

          "A ship's neutral ground," she says. "A master can do it. We've four hundred between us." He is waiting
          at the foot of your ramp, with his hair wetted. They have never been nearer than three hundred yards, and cannot look at each other.

          "Or you could lift with us in the hold, and put us down behind the lines. That's desertion. We'd need the money ourselves."
        choices:
          banns_marry:
            label: Marry them (you get Cr400)
            text: You read it out of the back of the ship's handbook. "You're shorter," she tells him. They have fifty minutes in your cabin, and are both back at their loopholes by stand-to.
            credits: 400
          banns_run:
            label: Marry them, and fly them out
            cost: {days: 1}
            text: You set them down by a bus stop, two hundred miles from the war. They leave both rifles in your hold. When you look back they are standing a long way apart, so as to see each other properly.
            give: [service_rifle]
          banns_decline: {label: Keep out of it, text: '"No, quite right," she says. He has already started back, so as to be there when she looks.'}
