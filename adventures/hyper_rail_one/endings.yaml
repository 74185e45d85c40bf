endings:
  clean_away:
    title: Never Robbed
    text:
      - |
        Hyper-Rail One pulled in at 4:40. By sunup every poster from Mercury to the Belt had been changed by hand to
        read NEVER LATE, with a strip of fresh paper where the other half used to be. Zuzu stole one for the galley.
      - if: burned
        text: Four hundred people in the Crake mines asked to see what they had signed, and then they laid down their shovels and walked.
      - &yeva_waits
        if: promised and not burned
        text: Yeva Marsh started in Number Six pit on Monday. She hadn't been counting on you, and it made her mad how long she had watched that door.
      - if: captured > 0
        text: You put by a share for whoever wasn't there to draw it. Some months you hardly borrowed from it at all.
      - if: motive == 'porch'
        text: You bought the spread with the porch. The bucket was the wrong color, and you found you could stand it.
      - if: motive == 'grudge'
        text: You mailed her back the space suit, postage due.
      - &marshal
        if: marshal_quit
        text: |
          The railroad had twelve directors that spring. The Marshal is calling on them in alphabetical order, on foot, and
          the ones from M on down have moved to Pluto.
      - &marshal_follows
        if: visited.marshal and not marshal_quit
        text: |
          {marshal_left == 'shot': Doc Fenn took nine slugs out of the Marshal, and he left the table before she had sewn him up.}
          {marshal_left == 'outdrawn': The Marshal has learned to shoot with the other hand.}
          {marshal_left == 'bought': The company took the Marshal's diamonds as recovered property and gave him nothing off.}
          {marshal_left == 'hunting': The Marshal|He} is still out there, walking. You have never since been able to sit through a hymn.
      - &stamp
        if: spare_sent
        text: Spare Pargeter went straight, behind a post office window. He sends you every new stamp, with remarks on the glue.
      - &grudge
        if: ma_left == 'beaten'
        text: Every Christmas there's a package from Ma Pargeter. It's a hand-braided noose, and she keeps up with your collar size.
      - &ames
        if: ames == 'freed'
        text: Mr. Ames got off at Mars Central and sat down on a bench, and people bring *him* coffee.
      - &ames_wronged
        if: ames == 'wronged' and not burned
        text: Mr. Ames died in his white gloves, one year into the two you cost him.
      - &own
        if: greenhorn.here and box_opened
        text: |
          {greenhorn.goal.wealth: {greenhorn} pulled a deed out of one boot, took back that ice claim, and now sells the company its own drinking water by the spoon.}
          {greenhorn.goal.home: {greenhorn} carried a mortgage home in one boot, and lit the old kitchen stove with it. The chimney still drew.}
          {greenhorn.goal.redemption: {greenhorn} mailed Box 9 to a judge, and was waiting at the pithead with a horse when the man came up. He threw one punch, and then he took the horse.}
          {greenhorn.goal.answers: {greenhorn} read the report from Box 9. The company had known the trestle was rotten, and the last page said who signed. It ran in every paper on Mars.}
          {greenhorn.goal.renown: {greenhorn} wears the golden spike on a watch chain. The song has ninety verses, and in most of them {greenhorn} did it alone.}
          {not has_a_goal: {greenhorn} burned the file from Box 9, and has been nobody in particular ever since, and loves it.}
      - &own_missed
        if: greenhorn.here and not box_opened
        text: '{greenhorn} never did get to Box 9, and still wants {greenhorn.goal}. Fridays you can find {greenhorn.them} at the Junction, watching the vault car go by.'
      - &own_caught
        if: greenhorn.lost
        text: '{greenhorn} went into bonded freight {box_opened: with Box 9 down one boot, and they never thought to look there|three cars from Box 9}. That story isn''t over, and {old_friend} has been seen buying files.'
      - &friend
        if: gift_taken
        text: |
          {hunted and not marshal_quit: The Marshal traced the gift. He called on {old_friend} one night in the fall, and the letters since have been written left-handed.|Nobody ever traced the gift, and {old_friend} tells it now as having planned the whole job.}
      - &others
        if: newcomer_2.here
        text: |
          {newcomer_2} lit out the next morning after {newcomer_2.goal}{newcomer_3.here: , and {newcomer_3} after {newcomer_3.goal}}{newcomer_4.here: , and {newcomer_4} after {newcomer_4.goal}}.
          I hear {newcomer_2.contact} has had a postcard, and the trail is warm.
      - That's how it happened, and I was there for all of it. Now, I believe it was your round.

  small_change:
    title: Expenses
    text:
      - |
        You had been through Hyper-Rail One like a dose of salts and got off again, which nobody else alive can say.
        Lom pointed out that nobody else had tried saying it to a grocer.
      - if: burned
        text: |
          Come spring, a package arrived from Mars with no letter in it. It was a jar of beans. Next month there was another,
          from a different address, and it dawned on you that there were four hundred of them.
      - *yeva_waits
      - if: captured > 0
        text: And there was still somebody to get out of a mine.
      - if: motive == 'porch'
        text: You bought the bucket.
      - if: motive == 'poster'
        text: The posters say NEVER ROBBED TO SPEAK OF now. You take people to see them.
      - if: ma_left == 'richer'
        text: The papers gave the robbery to the Pargeters, who bought a hotel and jump the guests' claims to the rooms.
      - *marshal
      - *marshal_follows
      - *stamp
      - *grudge
      - *ames
      - *ames_wronged
      - *own
      - *own_missed
      - *own_caught
      - *friend
      - *others
      - Zuzu turned over her crossword and started drawing a train on the back. "She comes through again Friday," she said. I'll be there.

  free_towns:
    title: The Spur Line
    text:
      - |
        Steerage dropped behind, hit the switch so hard it emptied every shelf, and went howling down the spur with
        fire coming off the wheels. Yeva fed the stove out of the tin box and read off each name as it went in, and each
        name hollered back.

        The car rolled to a stop in the middle of a red desert, and since nobody could budge it, that's where the town is.
        They named a street for you. It's the one with the ditch, but Yeva says it's an important ditch.
      - if: police_thinned
        text: After a week somebody remembered to let the guards down off their shelf. Most of them stayed.
      - if: has.cow
        text: Clementine has served two terms on the council.
      - if: captured > 0
        text: The town's first act was to set out a jar for buying back your gang. It's filling.
      - *marshal
      - *marshal_follows
      - *stamp
      - *grudge
      - *ames
      - *own
      - *own_missed
      - *own_caught
      - *friend
      - *others
      - I was on the third shelf from the top, and if you doubt it I can show you the bump.

  on_time:
    title: By Arrangement
    text:
      - |
        The launch dropped clear at 4:31. Out its back window you watched Hyper-Rail One come down on Mars Central like
        a thunderbolt and stop dead as the big hand moved. There never was any robbery. The books show a fee for advice on cords.

        Every New Year's you get a company calendar. There's no note in it, but she always has your new address.
      - if: promised
        text: The picture for March is Number Six pit. You know one of the faces, and you leave it on February until April.
      - if: captured > 0
        text: You had asked her to throw in the prisoners. She said that was a different department.
      - *marshal
      - *marshal_follows
      - *stamp
      - *grudge
      - *ames
      - *ames_wronged
      - *own
      - *own_missed
      - *own_caught
      - *friend
      - *others
      - She paid me to forget the whole thing, too, but the check was a dollar short.

  late:
    title: "4:41"
    text:
      - |
        She had it rolling again inside a minute, and engineers still take their hats off when they tell it. Hyper-Rail
        One came into Mars Central at 4:41. Three men from the bank were on the platform with a bucket of paint. Every
        watch on Mars had been set by that train, and in the riot you walked out the front door and took a cab.

        The receivers tore up every contract the railroad held. Mrs. Crake runs the kiddie train at the Deimos zoo now.
        The children are terrified, and it has never been late.
      - if: promised
        text: Yeva Marsh never did get to burn that box. She walked four hundred people off that train free, and stopped in front of you on the platform. "Some use," she said.
      - if: crew.tuesday
        text: Tuesday wrote her a letter saying her services were no longer required, and addressed it to Mrs. Crane.
      - if: motive == 'grudge'
        text: You went once and handed her half a ticket, and she knew you. It wasn't as sweet as you'd figured, so you went around again.
      - if: captured > 0
        text: The company's prisoners were turned loose with the rest, and wanted to know what had kept you.
      - if: has.cow
        text: Nobody ever came for Clementine. You learned to milk.
      - *marshal
      - if: not marshal_quit
        text: They sent a boy to tell the Marshal he was free. He asked what that had to do with it. He's still out there, walking.
      - *stamp
      - *grudge
      - *ames
      - *own
      - *own_missed
      - if: greenhorn.lost
        text: '{greenhorn} came out of bonded freight {box_opened: with Box 9 still down one boot|and bought Box 9 at the bankruptcy sale, for a dime}, and went off after {greenhorn.their} own affairs.'
      - *friend
      - *others
      - And that is why there's a minute missing from every clock on Mars. Go and look, if you don't believe me.

  square:
    title: Lot 114
    text:
      - |
        You bid in a false mustache against a gravel company, and it went on all afternoon like two drunks raising on
        nothing. You won by two dollars. Mrs. Crake counted her own money back into her own safe and gave you a receipt.

        Outside, Lot 114 stood blinking in the daylight in a paper suit, and asked what the job had cleared. You said
        you'd go into that over supper. Zuzu paid for the supper.
      - if: left_behind.lost
        text: '{left_behind} ate clear through to the pie before speaking to you. "You came back," {left_behind} said. "I ain''t saying it''s even. Pass the coffee."'
      - if: sworn
        text: You had sworn that everybody would come home. It was some late, but you nailed the spike up over the door.
      - *yeva_waits
      - *marshal
      - *marshal_follows
      - *stamp
      - *grudge
      - *ames
      - *ames_wronged
      - *own
      - *own_missed
      - if: greenhorn.lost
        text: '{greenhorn} {box_opened: had kept Box 9 down one boot through the whole sale, and went home with it|had ridden to Mars three cars from Box 9, and is already asking about Friday}.'
      - *friend
      - *others
      - I was the auctioneer, and it's the only time I ever brought the hammer down early.

  new_management:
    title: New Management
    text:
      - |
        It was more money than you had ever seen in one pile, and it spent just like the clean kind. You bought a mansion
        on Titan with a gravel drive a mile long. The gravel came from Vesta. It said so on the sacks.
      - if: promised
        text: |
          One morning a rock turned up in it with writing scratched on one side. *Are you any use?* You had the drive paved.
      - if: crew.biscuit and crew.size >= 2
        text: Biscuit left her share on Lom's counter and signed on at the quarry. They say a lot of its machinery has been breaking.
      - if: captured > 0
        text: You could buy your gang out of the mines ten times over. It's on a list.
      - *marshal
      - *marshal_follows
      - *own
      - *own_missed
      - *own_caught
      - *friend
      - *others
      - Zuzu quit answering. She's flying for a new gang, and they've been asking me about your locks. I told them I was never there.

  hard_labour:
    title: Ten Years, Plus Breakage
    text:
      - |
        They held the trial on the platform, and it took four minutes, counting the jury's lunch. Mrs. Crake charged you
        one-way fare from Lagrange Junction, with interest, and handed you a pen.
      - if: promised
        text: Down in Number Six pit, the woman on the next shovel was Yeva Marsh. "No use, then," she said, and showed you where they had started the tunnel.
      - if: not promised
        text: Number Six pit is run by the last gang that tried it. They shook hands, left-handed, and wanted to hear how far you got.
      - &own_in_the_pit
        if: greenhorn.here or greenhorn.lost
        text: '{greenhorn} {box_opened: still has Box 9 down one boot, and takes it out on Sundays|dreams about Box 9}. Last month {old_friend} sent in a cake that weighed nine pounds and clanked.'
      - I had the bunk under yours. How do you think I heard all this?

  crew_lost:
    title: Bonded Freight
    text:
      - |
        You came to in a crate, with air holes and a waybill. Through the slats you could hear Mrs. Crake arguing with a
        porter over whether you counted as passengers or freight. Freight runs higher.

        The train got in at 4:40.
      - *own_in_the_pit
      - I know, because I was in the next crate.
