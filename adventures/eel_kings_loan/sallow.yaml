# Home: leaving it, and coming back to it.
routines:
  the_dare:
    text: |
      It was Tib Garland who dared you to walk the sill. She has not spoken to you since, or to anyone much. When you
      are twelve she follows you into the osiers and stands there, pulling the leaves off things.

      "I counted," she says. "You were under for nine hundred. Did I kill you or didn't I?"
    choices:
      tell_tib:
        label: Tell her everything
        text: She puts her ear to your back and listens for a long time. "Right," she says. "There's a box in our loft, from some old granny, that's all about eels. I'll learn to read."
        set: {tib: told}
        note: Tib Garland knows about the loan, and means to look into it.
      spare_tib:
        label: Tell her that she counted wrong
        text: You say that there was air under the sill, and put in a water rat to make it likely. She cries until she is sick, and next day is heard whistling. It is your first real lie, and it fits like a boot.
        set: {tib: spared}
        gain: {deceit: 0}
      blame_tib:
        label: Say that she did, and that she owes you
        text: She does your share of the stone-picking for two years, and gives you her egg on Sundays. You grow a good deal. She does not.
        set: {tib: blamed}
        gain: {strength: 1}

  leaving:
    text: |
      When it is time to go, your mother lays three things on the kitchen table. She has never asked why you sleep
      with the jug outside the door.

      "One," she says. "The others are for Wick. And you're to bring it back."
    choices:
      take_knife:
        label: Your father's reed knife (Blade)
        text: It has been sharpened so often that it is mostly handle. She shows you the stroke, on a cabbage, with a force that makes you wonder about your father.
        set: {keepsake: knife}
        gain: {blade: 0}
      take_book:
        label: The book that holds the window up (Law)
        text: It is the second volume of *Tenant and Landlord*. You read it in ditches all the way to the county border, and never do find out who they are.
        set: {keepsake: book}
        gain: {law: 0}
      take_stocking:
        label: The stocking from behind the chimney (30 silver)
        text: '"I mean the stocking," she says. "I don''t expect to see what''s in it." She walks with you as far as the bridge, and keeps between you and the water.'
        set: {keepsake: stocking}
        credits: 30

scenes:
  ferry:
    title: The Ferry
    text:
      - The bridge at Sallow is down, and there is a ferry. The woman on the rope is Tib Garland. She lets you get to the middle of the river, and stops pulling.
      - if: tib == 'told'
        text: '"I learnt to read," she says. "It took a while, and the mice had been at the box. There''s two pages left that are any use, and the damp has stuck them together. I can save you one."'
      - if: tib == 'spared'
        text: '"I''ve five children," she says, "and I''ve been happy, and last summer I went under that sill with a pole. There''s no air there. There''s no room for a rat."'
      - if: tib == 'blamed'
        text: She is still small. "I never married," she says. "I didn't think I should, having killed somebody. I've brought your egg."
    choices:
      page_of_law:
        label: Ask for the page with the seal on it
        if: tib == 'told' and not has.precedent
        text: It is the end of a lawsuit. The Widow Garland took him to court, and it was held that he may not call in a loan that is still in use. "We've always been awkward," says Tib.
        give: [precedent]
      page_of_gossip:
        label: Ask for the page in the widow's own writing
        if: tib == 'told'
        text: '*Kept me four hours after the verdict*, it says, *asking what toast is like. I believe he is lonely.* "That''s years of my life, that is," says Tib. "I hope it''s some good."'
        set: {knows_hunger: true}
        note: The Eel King likes to listen.
      own_the_lie:
        label: Tell her the truth, now that she can bear it
        if: tib == 'spared'
        text: She hears it out with the rope creaking. "You were *twelve*," she says, "and you thought of a rat." She will not take your fare. You find that you have told it rather well.
        add: {tales: 1}
      better_lie:
        label: Say that the sill has been rebuilt since
        if: tib == 'spared'
        text: You give her the year, the mason and what he charged. She wants to believe it, and you watch her manage. You have seldom done a better piece of work.
        gain: deceit
      let_her_off:
        label: Tell her that it was never her fault
        if: tib == 'blamed'
        text: She thinks it over. Then she breaks the egg on your head, and goes on with the bailer, until she has had some of it back. You land with one eye shut. She is standing up straighter.
        gain: {strength: -1}
      eat_egg:
        label: Eat the egg
        if: tib == 'blamed'
        text: It is just as you like it. She watches it go down, and asks if there will be anything else, and you say that she might carry your bag. You arrive quite rested.
        set: {wronged: true}
        gain: {strength: 1}
    goto: the_girl

  the_girl:
    text: |
      On the far stage a girl of eight is sitting well back from the edge. You hear it before you are out of the boat:
      one breath, going round.

      "You've got one too," she says. "I fell in at lambing. I said he could have my dog. I didn't know what surety
      was." The dog thumps its tail. "Are you going to see him? What happens?"
    choices:
      take_her_debt:
        label: Tell her that you will have hers put on your account (harder to argue)
        text: You spit and shake on it, and something in your chest takes up the weight. She asks whether that means she can go swimming. You say to give it until tomorrow.
        set: {two_debts: true}
        note: You took on a girl's debt as well as your own. If you win, so does she.
      spend_it:
        label: Tell her what you would do, if you were eight again (Command)
        text: It takes an hour, and you are surprised at how much of it you did. She says that she will start with the hill. You have never had anybody do as you said so promptly.
        gain: command
      ask_her:
        label: Ask what she noticed down there. It is fresher for her
        text: '"There''s a lady with sticks. Mine''s by the door, and the lock''s only pretend, you lift it." She shows you with her hands. You say that nothing happens, it is only a formality, and she looks at you.'
        set: {knows_rack: true}
        note: The lock on the Eel King's rack of tallies lifts off.
    goto: kitchen

  kitchen:
    title: The Kitchen
    text:
      - if: actor.age < 34
        text: Your mother is gutting a chicken, and does not stop. "That was quick," she says. "Did you bring it back?"
      - if: actor.age >= 34
        text: Your mother has shrunk to fit the chair. She looks you over for damage, and finds it. "Did you bring it back?" she says.
      - if: keepsake == 'knife'
        text: For a moment you think that she knows. Then you put the reed knife on the table, and she tries it on her thumb and says that you have let it go.
      - if: keepsake == 'book'
        text: For a moment you think that she knows. Then you get out *Tenant and Landlord*, and she has you open the window, for the first time since you left.
      - if: keepsake == 'stocking'
        text: For a moment you think that she knows. Then you find the stocking, and she puts her arm down it and looks at you through the heel.
      - if: forgiven
        text: '"And the other thing," she says. "It''s all round the village. Tonight, is it? Then you''ve three hours, and you''re not spending them under my feet."'
      - if: not forgiven
        text: '"You''ll be stopping for supper," she says. It is three hours to dark. She has put the jug outside the door.'
    choices:
      tell_mother:
        label: Tell her why you have come, and what you pledged
        if: not forgiven
        text: '"I washed those clothes," she says. "I know what came out of them." She hits you once, with a spoon, for the surety or for the waiting. Then she puts on her hat and goes to knock on doors.'
        set: {forgiven: true}
      see_wick:
        label: Go and help Wick with the bees
        text: He tells the bees that you are home, hive by hive, and then asks what you have been doing, so that he can tell them that. He stops you whenever it gets dull. By the ninth hive it is down to the parts that matter.
        set: {rehearsed: true}
      cut_reeds:
        label: Cut the winter's reeds for her, in case you are not here to
        text: You do a week's work by dusk, up to the thighs in the ditch, and your arms remember it. Things move away from your legs. She says that you have stacked them the wrong way round.
        gain: {strength: 1}
      walk_the_bank:
        label: Go and have a look at the weir by daylight
        text: You lie in the osiers with a heel of bread. There is an otter's slide on the left, a sluice on the right that has been greased, and three sets of wet footprints that go up and down all afternoon with nobody in them.
        set: {scouted: true}
    goto: weir
