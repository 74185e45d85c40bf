# Pepper: got out of Offcut, a spring balance at Tollgate, and the post that the yard never delivered.

vars:
  pep: {start: unmet, options: [unmet, refused, aboard, asked, read, cashed, stayed, dropped]}
  pep_bought: false
  # The crew know of Clove Truemark-Cinder, engineer of the Third Daughter.
  pepper_seeks_sister: false

decks:
  business_offcut:
    cards:
      pep_card: {label: "Meet a Hound who wants to join the crew", if: pep == 'unmet', goto: pep_meet}
      pep_post_card: {label: "Pepper: find her sister's letters", cost: {days: 1}, if: crew.pepper and pep == 'asked' and not tale_early, goto: pep_tank}
  business_tollgate:
    cards:
      pep_scale_card: {label: "Pepper: a sausage, and a clue to the lost ships", if: crew.pepper and pep == 'aboard', goto: pep_scale}
  quays:
    cards:
      pep_crate:
        if: port != 'offcut' and (pep == 'refused' or (pep == 'unmet' and days <= 44))
        once: true
        weight: 3
        text: |
          A crate of Offcut pipe is standing on the quay, and has been screaming for some time. You get the lid off. A
          Hound in cutter's leathers comes out, goes three times round the nearest bollard, and is sick.

          "Pepper," she says. "{pep == 'refused': We've met. You said no.|Late of the cutting gangs.} Posted myself. Thought I'd be all right in a box, and I wasn't. I want a berth. I
          eat Cr60 a day and I'm the best shot you'll ever have, rivet gun or deck gun. I've a sister to find, Clove,
          off the *Third Daughter*. I'm stolen, by the way."
        choices:
          pep_crate_take:
            label: Sign her on (GANYMEDE will not like it)
            text: She asks if the cabin door can be taken off. Then she wants to know if you ever call at Tollgate, where she has heard there is a sausage.
            join: [pepper]
            set: {pep: aboard, pepper_seeks_sister: true}
            add: {with_ganymede: -1}
          pep_crate_decline: {label: "Give her a meal, and leave it at that", text: "She eats it standing up, watching the other ships.", set: {pep: dropped}}

journal:
  pep_person:
    kind: person
    name: Clove Truemark-Cinder
    if: pepper_seeks_sister
    text: "Pepper's litter-sister, and engineer of the lost *Third Daughter*. {pep_lead: She was alive this spring.}"
  pep_to_tollgate: {kind: promise, if: crew.pepper and pep == 'aboard', text: "Take Pepper to Tollgate, where she has heard there is a sausage."}
  pep_to_offcut:
    kind: promise
    if: crew.pepper and pep_lead
    text: "{pep == 'asked': Go back to Offcut with Pepper, and find what Clove has been sending.|Pepper knows what Clove has been sending.} {pep == 'asked' and tale_early: The clerk who can be bribed is on leave for another {tale_wait} {tale_wait: day|days}.}"
    kept: pep != 'asked'
  pep_balance:
    kind: evidence
    name: Clove's balance
    if: pep_lead
    text: The engineer of the lost *Third Daughter* made it this spring. It was set true on a world a tenth heavier than any in the Shallows, and something that heavy must bend the lanes near it.

conditions:
  pep_lead: pep == 'asked' or pep == 'read' or pep == 'cashed' or pep == 'stayed'

scenes:
  pep_meet:
    title: Two Hundred and Six Tonnes
    text:
      - |
        She is walking about on top of your ship, stamping. She comes down head first: a brindled Hound in scorched
        leathers, with a number through one ear.

        "Two hundred and six tonnes, and I'd have her in half by lunch. Pepper Truemark-Cinder. Take me with you." Without
        looking round she fires her rivet gun, and far down the quay a company loudspeaker stops talking. "That's with
        anything. Deck gun too, if you get one. You'll never have a better shot, and I eat Cr60 a day, same as people.

        "Yard bought the litter. We saved enough for one, and tossed, and my sister Clove went. Engineer, *Third
        Daughter*. She'd send for me, she said. Seven years, not a word, and now the ship's lost. I'd like to find her
        and bite her."
      - {if: crew.ace, text: 'Ace asks what her paper says she is. "Plant," says Pepper. "I was *fittings* once," he says, and they look at each other with dislike and perfect understanding.'}
    set: {pepper_seeks_sister: true}
    steps:
      - choices:
          pep_buy:
            label: Buy her paper
            cost: 1500
            text: The clerk puts her on the scales. Outside you hand her the paper, and she reads it through and eats it.
            set: {pep_bought: true}
          pep_steal:
            label: Steal her paper from the tally office
            test:
              skill: [sneaking, bureaucracy, system_ops]
              situation: [officialdom]
              success: {text: "{actor} moves it from Plant to Losses, which are never audited. Pepper is now a grinder that fell off in May."}
              failure: {label: She comes anyway, text: "The drawer has a bell on it. While you are paying the fine, Pepper walks out behind the clerk and up your ramp.", credits: -800, add: {with_ganymede: -1}}
          pep_stow:
            label: Leave the hold open, and count nothing (GANYMEDE will know who took her)
            text: She will not go in the locker, or the crate. When the yard police search the ship she is outside on the tail, in a suit, keeping the fin between herself and the windows.
            add: {with_ganymede: -2}
          pep_decline:
            label: Tell her that you cannot feed another
            text: '"Two hundred and four," she says. "I was being nice."'
            set: {pep: refused}
            goto: port
      - text: She takes the door off her cabin, and stands it in the passage. "Do we go to Tollgate?" she says. "There's meant to be a sausage."
        join: [pepper]
        set: {pep: aboard}
        note: Pepper Truemark-Cinder joined the crew.
    goto: port

  pep_scale:
    title: Short Weight
    text:
      - |
        "That's never a pound," Pepper is saying. "That's a pound and a tenth. You're robbing *yourself*, and I want to know why."

        The sausage man had the balance off a barrow, new, a month ago. It is made from a ship's door spring,
        beautifully. She turns it over to be rude about the workmanship, and stops. The adjusting screw has a lead
        seal, dated this spring, and somebody has closed it with their teeth. One tooth is missing.

        "I did that," says Pepper. "With a ladle."

        The sausage man has seen her face, and the price of the balance is going up.
      - {if: crew.tull, text: '"It isn''t wrong," Tull says slowly. "It''s right somewhere else."'}
    choices:
      pep_pay_scale: {label: Pay what he asks, cost: 600, text: He throws in the sausage. She does not notice it.}
      pep_work_scale:
        label: Let Pepper earn it, by guessing weights for his customers
        cost: {days: 1}
        text: She does clerks, to the ounce, and tells them why. He has never sold so much.
      pep_borrow_scale:
        label: Let him see her bandages
        if: pepper.maimed
        text: She lies down in front of the stall and bleeds a little, until he gives it to her to go away.
      pep_snatch_scale:
        label: Let her run off with it
        if: not pepper.maimed
        test:
          skill: [athletics, sneaking]
          who: pepper
          success: {text: "She goes across the field with it in her mouth, and takes the sausage too."}
          failure: {label: She is caught, text: The constable reads the number in her ear and asks who she belongs to. She stands quite still while you pay., credits: -900}
    goto: pep_opened

  pep_opened:
    text: |
      She has it apart on the galley table in a minute. Clove never set a spring wrong in her life. So it was set
      true, this year, on a world a tenth heavier than any in the Shallows; and a thing that heavy bends the lanes.
      {has_the_position: You have a pencil cross on the chart already, and it is in just such a bend.|There are only a few bends that the chart does not account for. You ring them.}

      Pepper is looking at the inside of the case. It has been scratched with a nail, in the way of someone who puts
      it in everything she makes.

      *PEPPER AT OFFCUT. ARE YOU GETTING THEM.*

      "Getting what?" says Pepper. "Getting *what*?" {tale_early: There is one clerk at Offcut who would tell her, and he is on leave for another {tale_wait} {tale_wait: day|days}.}
    set: {pep: asked}
    add: {leads: 1}
    note: Pepper's sister Clove was alive this spring, on a world that is not on the chart.
    goto: port

  pep_tank:
    title: The Dead Letter Tank
    text:
      - |
        Plant does not get post. It takes a day and a bottle to learn what becomes of it: the tally office cashes
        anything that can be cashed, and puts the rest down a pipe, into a ballast tank of the old *Amity*.

        Pepper knows the tank. It is also where they put you if Shim has mentioned you. She did a month there once, in the
        dark, on what she took for a heap of packing.

        The hatch has been welded since. That leaves the pipe, which is twenty metres long and would fit a
        Hound who breathed out. Or you can open the tank with a charge, and blow seven years of paper across the yard,
        where the tally office would pay well to get it back unread.
      - {if: pepper.bane.will_not_be_shut_in, text: '"I slept on them," she says. Her legs have begun to go. "I can''t. I can''t go in there, I want it written down that I can''t."'}
      - {if: not pepper.bane.will_not_be_shut_in, text: '"I slept on them," she says. "I thought I was over this place."'}
      - {if: crew.echo, text: '"Count the joints as you pass them," says Echo. "A pipe''s only a road with the sides done."'}
    choices:
      pep_crawl_talk:
        label: Lie down by the pipe, and talk her along it for as long as it takes
        if: crew.size > 1
        cost: {days: 1}
        text: She goes a metre and comes back. She goes two. You tell her everything that you have ever eaten, in order. Some time in the second night you ask if she is still there, and the answer has an echo.
        goto: pep_inside
      pep_crawl:
        label: Let her go at it in one rush
        if: not pepper.maimed
        test:
          task: Get through the pipe
          skill: [athletics, survival]
          who: pepper
          situation: [tunnels]
          success: {text: "She swears the whole way, smaller and smaller. Then there is a slither, as of someone landing in paper.", goto: pep_inside}
          failure:
            label: She sticks, and you must blow the tank
            text: At twelve metres she sticks. You never want to hear that noise again. She comes out backwards, on the rope, with no claws left on one foot, and sets the charge herself.
            hazard: {damage: 3D, ap: 8, max: 1, who: pepper}
            goto: pep_blown
      pep_blow: {label: "Blow the tank (you get Cr2,500 in hush money, and the letters are lost)", goto: pep_blown}

  pep_blown:
    text: |
      It snows on Offcut for an hour. They are the stubs of money orders, thousands of them, to every cutter in the
      yard. The tally office comes out with nets, and pays you Cr2,500 for what you have caught and for your poor memory.

      Pepper keeps back the only one of hers that she found. A stub has room for five words. This one says *Same again next month, rat.*

      "Again," she says. "So there were others." She looks out at them, going away in all directions.
    credits: 2500
    set: {pep: cashed}
    xp: {amount: 3, who: pepper}
    goto: port

  pep_inside:
    text:
      - |
        They are the stubs of money orders. Eighty-four are hers, one a month, and they go on after the ship was
        lost. A stub has room for five words. She reads them out, up the pipe.
      - verse: |
          *First wages. Hang on, rat.*
          *Why don't you write back.*
          *Going to try a shortcut.*
          *Alive. Can't say. Can't come.*
          *That should be the lot.*
          *Are you out? Sending anyway.*
      - |
        "I was paid for three years ago," Pepper says. It is a long while before she adds, "I've had the lamp off, to
        save it. I hadn't noticed."

        She sends up the rest of the tank in bundles. There is something for nearly everyone on the chain.
    lose_bane: {who: pepper, bane: will_not_be_shut_in}
    xp: {amount: 3, who: pepper}
    choices:
      pep_claim:
        label: Let her sell the tank to the tally office (you get Cr1,500 and the number comes out of her ear, but everyone else's letters are burnt)
        text: They pay, and send for the pliers. The other bundles are the price; the clerk has them in the furnace before she has stopped bleeding. She keeps the tag to throw at Clove.
        credits: 1500
        set: {pep: read}
        lose_bane: {who: pepper, bane: company_property}
      pep_deliver:
        label: Deliver everyone's letters (GANYMEDE will resent it, and she keeps her number)
        text: You go down the chain with a sack. Behind you the torches go out, gang by gang, as people sit down to read. Pepper is first up the ramp. "Come on," she says. "I've got eighty-four things to say to her."
        set: {pep: read, welcome_offcut: true}
        add: {with_ganymede: -1, with_slate: 1}
        tick: {ganymede: -1}
      pep_stay:
        label: Let her stay, and take the company through every stub (she leaves the crew, and the yard stops work)
        if: crew.size > 1
        text: '"Somebody''s got to who can add," she says. She hangs her cabin door again before she goes. "If you find Clove, tell her I got them. Then bite her."'
        set: {pep: stayed, welcome_offcut: true}
        leave: [pepper]
        add: {with_slate: 2}
        tick: {ganymede: -2, slate: 1}
    goto: port

routines:
  remember_pepper:
    text:
      - if: pepper.lost
        text: "Pepper weighed thirty-one kilos in her leathers. She would have wanted it recorded. {pep == 'read' or pep == 'cashed': A money order comes to Offcut for her on the first of the month.}"
      - if: crew.pepper and not visited.grace and pep == 'aboard'
        text: "Pepper sleeps in doorways, and has put on four kilos. {pep_bought: She is paying you back for her paper, in sausages, most of which she eats.|She still turns her numbered ear away from policemen.}"
      - if: crew.pepper and not visited.grace and pep == 'asked'
        text: Pepper has the back off every well-made thing that she comes across, in case there is more of the message.
      - if: crew.pepper and not visited.grace and pep == 'cashed'
        text: Pepper keeps one stub in the lining of her collar. She still will not have a door shut, and she picks up any scrap of paper that blows by.
      - if: crew.pepper and not visited.grace and pep == 'read'
        text: Pepper has written eighty-four answers, of five words each. She did them in a locker, with the door shut, for the quiet.
      - if: crew.pepper and visited.grace
        text: "{fate == 'grace' or grace_on_the_chart: Pepper and Clove share a cabin with no door, and fight about it daily.|Pepper has had one evening with Clove, and a bitten ear to show for it. She will not let it heal.}"
      - if: pep == 'stayed'
        text: Pepper has got two hundred and twelve cutters their papers, one sum at a time. The tally office has a bell that it rings when she is seen coming.
