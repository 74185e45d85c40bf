# The four rulings, one last choice after each, and what is remembered.

vars:
  tam_first: false

routines:
  back_to_the_tanks:
    branch:
      - if: anyone.maimed or anyone.broken
        text: Sister looks at what the walker and the gorge have left of you, and chalks your name up again. It is another forty days, and she doesn't mention money.
        recover: true

  remember:
    text:
      - if: vehicle.ambulance.wrecked or vehicle.tractor.wrecked
        text: Sister sends you a bill for the vehicle. She doesn't expect it to be paid, she says, but she would like it to be read.
      - if: pemberly_taken or pemberly_named
        text: GANYMEDE has Edwin Pemberly. Sister gets a card to say that he has gone to live with his sister. She keeps the boiler going herself.
      - if: word_to_pemberly and pemberly_named
        text: He left a note for you, to say that he quite understood, and had broken promises himself when there was a date to meet.
      - if: word_to_pemberly and not pemberly_taken and not pemberly_named
        text: Nobody comes for Edwin Pemberly. In time he is seen out of doors, hoeing.
      - if: dunnock_fate == 'rescued'
        text: Dunnock does the milk run, with the roof off. He has sent for his little girl, who rides among the churns.
      - if: dunnock_fate == 'spared'
        text: Dunnock is paying for a walker out of his wages. It will take him two hundred years.
      - if: dunnock_fate == 'drowned'
        text: They raise the walker when the lake is clear. There is a photograph of a baby taped inside the lid, where he could see it.
      - if: has.post
        text: You find the sack of post under a bunk, months late, and hand it over to the ice gang. Three of the people it was for have died.
      - if: lantern_fate == 'saved' and has.tow_cable
        text: Osk writes to ask if you have finished with his cable. There is no hurry, he says, and the pear has four leaves.
      - if: lantern_fate == 'saved' and not has.tow_cable
        text: Holt writes, enclosing the Lantern's temperature for every day since you left. It is the same figure all the way down.
      - if: confessed
        text: Holt writes, from the camp. She has corrected the entry in her ledger, and thought that you would want to know.
      - if: lantern_fate == 'sold' and not confessed
        text: The Lantern is still down as wear and tear. Sool sends a set of coasters, in pear.
      - if: informed
        text: Berit never finds out who told GANYMEDE about her. She goes on saving you the crust.
      - if: lantern_fate == 'walked' and cutters_help and not has.post
        text: The ice gang have written to Holt about you. Her letters to the ports have stopped, for now.
      - if: lantern_fate == 'lost' and not has.post
        text: The ice gang have answered their letters. It comes to two sacks, and Holt has counted them.
      - if: bereaved
        text: Your own dead lie on the island, in the first ground that has been soft enough to dig for seventy years. Sister has planted out the geranium there.

scenes:
  master:
    title: Master of the Marguerite
    text: |
      She asks, and he finds. It is written in a book, and the usher is sent to take the clamp off your ship.
      Rusk shakes hands all round, hard, and goes to telephone her resignation before it can be asked for.

      Back at Wellhead, Berit sits down with the list of cots. She can wake them in any order that she likes
      now. She has had the pencil over 290 for some time.
    note: Berit became master of the Marguerite, and the Sleepers will wake free.
    steps:
      - choices:
          move_him_up:
            label: Tell her to put Tam first, and that anybody would
            text: |
              She does. He comes up in five weeks, furious, with one sock on. Everyone else moves down one,
              and before the year is out a cot stops with a month to go. Berit ties the sprig on it herself.
            set: {tam_first: true}
            note: You told Berit to wake her brother out of turn.
          keep_the_order:
            label: Tell her that three hundred people have brothers
            text: She puts the pencil down. "I know," she says. "I wanted to hear how it sounded." Every evening after that she goes down to look at his light.
            note: You told Berit to keep to the list, and her brother waits his turn.
      - call: back_to_the_tanks
      - call: remember
    end: afloat

  signing:
    title: Terms
    text: |
      Berit signs in round handwriting, once for herself and once for everybody else. Rusk blots it, takes a
      paper with your ship's name on it out of her jacket, and tears it across.

      The plant comes down in nine barges. Sister stands on the jetty while they go by, and then asks you,
      without turning round, whether you will be wanting lunch.
    set: {debt_cleared: true}
    note: You had Berit sign with GANYMEDE. Every Sleeper wakes in debt, and your own account is closed.
    steps:
      - choices:
          stay_for_the_waking:
            label: Stay, and be there when they are told
            text: |
              They come up thirty at a time, and a clerk reads them the terms. You hand out towels. Some of
              them thank you for their lives, and some ask who agreed to this, and a good many do both.
            note: You stayed to face the Sleepers.
            call: back_to_the_tanks
          lift_at_once:
            label: Say no, and lift while the weather holds
            text: From above, the lake is blue, with a long black ship on it and the barges round her like piglets. Somebody small is standing on the hull. You can't tell whether she is waving.
      - call: remember
    end: signed

  claiming:
    title: Goods Recovered
    text: |
      The form has a space for *description of goods*. You put *one galley hand*. The Receiver reads it, and
      takes off his spectacles, and says that it is perfectly in order and that he had hoped not to see it
      again in his lifetime. The clerk ties a label to Berit's wrist.

      By evening three banks have called. The best of them will pay for forty wakings a year, and asks whether
      you would like to borrow a little over, for yourself.
    note: You claimed the Marguerite as salvage, with everyone in her.
    steps:
      - choices:
          borrow_over:
            label: Borrow Cr24,000 over (it would have woken eight of them sooner)
            text: It is only a line in a schedule. Sister finds it on her first reading, works out how many will die of the extra wait, and tells you. It is two.
            note: You borrowed against the Sleepers for your own sake.
            branch:
              - {if: debt_cleared, credits: 24000}
              - {text: GANYMEDE sends a receipt for your debt., set: {debt_cleared: true}}
          tanks_only:
            label: Put every credit into tanks
            text: It runs to three, with taps. Sister goes round them with a duster, and is civil to you for the rest of the day.
            note: You took nothing from the Sleepers for yourself.
      - call: back_to_the_tanks
      - call: remember
    end: salvors

  forfeit:
    title: Wreck
    text: |
      He finds that the *Marguerite* is a wreck, and her contents cargo. He reads it out very badly. Then he
      frees your ship, and observes to nobody that an unsigned claim can be appealed, and that cargo under
      appeal may not be put to work.

      "Nor warmed, then," says Rusk. "Not at my expense." Berit asks what an appeal costs.
    note: You would not sign, and GANYMEDE took the Marguerite under appeal.
    steps:
      - choices:
          fund_the_appeal:
            label: Pay for the first year of it (Cr1,500)
            needs: credits >= 1500
            why: You don't have it.
            text: The clerk gives her a receipt and a number. She learns the number by heart on the stairs.
            credits: -1500
            note: You paid for Berit's appeal.
          find_her_work:
            label: Find her a job near the court
            text: The fish market wants someone to do breakfasts. From the stove she can see the Receiver's door, and who goes in.
            note: You found Berit a job where she could watch the court.
      - call: back_to_the_tanks
      - call: remember
    end: in_bond

endings:
  afloat:
    title: Twelve a Year
    text:
      - The *Marguerite* rides at anchor off the island, with washing on her rail. Every month somebody is carried up from her into the light, owing nothing. Five times a year Sister goes down with a sprig.
      - if: word_to_berit == 'free'
        text: You said that nobody would own him, and nobody will.
      - if: word_to_berit == 'soon' and tam_first
        text: You promised her thirty, and she was still nineteen. She knows who paid the difference, and has the name by heart.
      - if: word_to_berit == 'soon' and not tam_first
        text: You promised her thirty. She will be thirty-six, if his light holds. She has never brought it up.
      - if: knows_field
        text: The snow has gone from the place that you showed Berit. She has had it fenced, and won't let anyone build there.
      - if: not debt_cleared
        text: You still owe GANYMEDE twenty-four thousand, and it has not grown fonder of you. You leave by night, over a shore that is turning green.
      - if: debt_cleared
        text: GANYMEDE has opened a second file on you. You leave by night, over a shore that is turning green.

  signed:
    title: All Hands
    text:
      - Within the year the cots are empty, and not one more light has gone out. Three hundred people from the old world are breaking ships in GANYMEDE's yards.
      - if: terms_cut
        text: They have five years to do, and cross off the days. Some of them mean to come back to the lake.
      - if: not terms_cut
        text: They have twelve years to do. At the end of the first, with board and lodging, they have twelve and a half.
      - if: word_to_berit == 'soon'
        text: Berit sends a picture of a boy with a scab on his chin. On the back she has written *You said thirty. Thank you.*
      - if: word_to_berit == 'free'
        text: Berit sends a picture of Tam in small overalls, with a number on the pocket. She has written nothing on the back. You had said that nobody would own him.
      - if: word_to_berit == 'none'
        text: Tam's years will start when he is fourteen. Berit has applied to do them for him.
      - if: knows_field
        text: There is a field on Candlemas now, where you said there would be. The yards are in orbit, and on a clear day Berit can pick it out.
      - Nobody follows you any more. For a long time you go on looking.

  salvors:
    title: In Possession
    text:
      - |
        The *Good Intent* stands behind the garage with nettles round her legs. Forty times a year you go up
        to the ward, say good morning to someone who belongs to you, and sign the paper that says they don't.
        Thirty-five will not last until their turn. You know the sound of Sister's step when it is that.
      - if: word_to_berit == 'soon'
        text: Tam comes up in the seventh year. Berit is twenty-six, so you have kept your word.
      - if: word_to_berit == 'free'
        text: You told Berit that nobody would own her brother. For seven years, you do.
      - Berit has kept the label. She is perfectly friendly, and wears it on the anniversary.
      - if: crew.ace
        text: Ace has his name in the space marked *owner*, three hundred times. He flies whatever the house has that will fly, and some nights does not land until the fuel makes him.
      - if: crew.edda
        text: Edda is there for every waking, so that the first thing they hear is their own language.
      - if: crew.echo
        text: Echo built the new tanks, and has sent for her partner, Tends-the-Kiln, to come and listen to them.
      - if: crew.bram
        text: Bram carries each of them up from the ship. It is some time since he wondered what he is for.

  in_bond:
    title: Under Appeal
    text:
      - |
        The *Marguerite* lies in a bonded warehouse in orbit, with a seal on her door. Nobody aboard has been
        sold, and nobody has been woken. The case is expected to take nine years, and the lawyers think that
        Berit may well win it. At Wellhead the sixth tank is let to a man with a bad hip.
      - if: word_to_berit == 'soon'
        text: You promised her thirty. She has done the sum, and says that it could still just be true.
      - if: word_to_berit == 'free'
        text: You promised that nobody would own him. She has had it put in the pleadings.
      - Once a year she is allowed up to look at the lights. She writes afterwards, to whatever port you were last in, and gives you the number.

  crew_lost:
    title: Spring
    text: |
      Sister does what there is to do, and writes it in the book. Berit waits in her borrowed coat until
      somebody thinks to tell her that she can take it off.

      The ice goes out that week. GANYMEDE tows away the *Marguerite*, and comes back for the *Good Intent*.
      Soon there are small yellow flowers all over the island, which nobody living has seen before.
