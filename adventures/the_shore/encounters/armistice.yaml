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
            label: Lie down in the mud and put a pin in it
            test:
              skill: [explosives, mechanical, survival]
              situation: [patience, repair]
              success: {text: '{actor} finds the hole by touch, and has to lift his boot off for him. The mine is a rare pattern, and the sheds give you Cr500 for it. Tadpole has gone back for the ball.', credits: 500}
              failure: {label: It goes off, text: "The pin bends. {actor} takes him round the knees and rolls. It takes Tadpole's foot off at the boot top. He keeps asking the bearers not to tell the sergeant.", hazard: {damage: 4D, max: 1}}
          plate_pay: {label: Send for the man, cost: 300, text: 'The man brings a sandbag, a pin and a tourniquet, and puts the tourniquet on first. It is not needed. When it is over Tadpole cannot bend his knee or let go of the ball, and is carried off like that.'}
          plate_sergeant: {label: Go and tell his sergeant, text: The sergeant will see to it after dinner. You listen for it all afternoon. You are nearly sure that what you hear is a door.}

      banns_corporal:
        if: port == 'armistice'
        once: true
        text: |
          The woman at your ramp is Corporal "Owl" Pritchard, an Upland sniper. For six years she and the Littoral's best
          shot have missed each other daily, by a hand's breadth. Before the ceasefire he killed her brother. Now his new
          colonel has looked at the scores,
          and wants a body by Sunday, or will have him shot and post somebody keen.

          "They can't order a man to fire on his wife. It's in both manuals," she says. "A ship's master can do it, and we've four
          hundred between us." He is standing a little way off, with his cap in his hands. "I don't like him. But I know where
          he aims."

          He comes a step nearer. "Or you could lift with us in the hold. That's desertion, and we'd need the money ourselves."
        choices:
          banns_marry:
            label: Marry them (you get Cr400)
            text: You read it out of the ship's handbook. She gives her brother as her witness, and makes him write it in. At stand-to you hear two shots, a second apart, and then two more, to show that all is well.
            credits: 400
          banns_run:
            label: Marry them, and fly them out (you get a rifle)
            cost: {days: 1}
            text: You set them down by a bus stop, two hundred miles from the war. They leave both rifles in your hold. She takes the first bus that comes, and he waits for one going the other way.
            give: [service_rifle]
          banns_decline: {label: Keep out of it, text: '"No, quite right," she says. On Sunday she means to stand up a little higher than usual, and let him decide.'}
