"""The English that every game's posts share. A game's own words are in its ruleset's `words.py`.

To teach the reader a word, add it to the list for its part of speech and meaning. Commas part the phrases,
'up/down to' stands for 'up to' and 'down to', and a word in [brackets] may be left out.
"""

from gmsheets.core.phrases import phrases
from gmsheets.core.speech import Part

CANCELLING = ("scratch", "scrap", "belay", "cancel", "ignore", "disregard", "forget")
_CANCEL = "/".join(CANCELLING)

GRAMMAR: dict[tuple[Part, str], str] = {
    (Part.LINK, "at"): "at, @, ⚔, 🎯, on, aimed at, upon, against, vs, versus, v, in on, down on, up on",
    (Part.LINK, "into"): "into, onto",
    (Part.LINK, "to"): """
        to, [is/are] going to, proceed/proceeds/continue/continues to, unto, as far as, cleared to,
        up/down/out/over/back/across/on/in to
    """,
    (Part.LINK, "toward"): "toward, towards, closer to",
    (Part.LINK, "after"): "after",
    (Part.LINK, "for"): "for, as for, regarding, concerning, as regards, with regard to",
    (Part.LINK, "from"): """
        from, out of, off of, away from, starting/start [at/from/in], was at/in/on, currently [at/in/on]
    """,
    (Part.LINK, "with"): "with, w, using, weapon/weapons :, together with, along with",
    (Part.LINK, "by"): "by",
    (Part.LINK, "via"): "via, by way of",
    (Part.LINK, "through"): "through, thru",
    (Part.LINK, "in"): "in, inside, within, aboard, onboard, on board",
    (Part.LINK, "between"): "between, among, across",
    (Part.LINK, "of"): "of",
    (Part.LINK, "near"): """
        near, beside, next to, alongside, behind, past, around, about, under, beneath, above, below, beyond, than,
        in front of
    """,
    (Part.JOINT, "and"): "and, &, +, plus, n, as well as, and also, and/but otherwise",
    (Part.JOINT, "then"): """
        then, and then, thn, afterwards, afterward, after that, after which, followed by, before, whence,
        [from] where, whereupon, from there, once/when there, once/when she/it/they is/are there, on/upon arrival,
        once/when shes/its/theyre there, once/when she/it/they arrives/arrive,
        once/when she/it/they gets/get there, once/when in position/range/place,
        once/when [she/it/they/we] [has/have/is/are] arrived/out/through/launched/clear/done/aboard/docked
    """,
    (Part.JOINT, "while"): "while, whilst, meanwhile, but, whereas, though, although",
    (Part.STOP, "."): "full stop, stop",
    (Part.ARTICLE, "the"): "the, teh, da",
    (Part.ARTICLE, "a"): "a, an, another, some",
    (Part.ARTICLE, "my"): "my, our, my/our own",
    (Part.ARTICLE, "its"): "its, her, his",
    (Part.ARTICLE, "their"): "their",
    (Part.ARTICLE, "enemy"): "your, ur, enemy, hostile, opposing",
    (Part.ARTICLE, "that"): "that, this, those, these",
    (Part.EVERY, "all"): "all [of], every [last/single], each [of], whole, entire",
    (Part.EVERY, "both"): "both [of], pair of",
    (Part.OTHER, ""): """
        other, others, rest [of], rest of em/them, remaining, remainder [of], else, leftover, whatever/whats [is] left
    """,
    (Part.EXCEPT, ""): """
        except [for], with exception of, apart/aside from, other than, bar, barring, save for, excluding, minus
    """,
    (Part.PRONOUN, "one"): "she, he, it, her, him, shes, shell, itll, that one",
    (Part.PRONOUN, "many"): "they, them, em, theyll, theyre",
    (Part.PRONOUN, "all"): "all/each of them, they all/each, them all",
    (Part.PRONOUN, "both"): "both of them/these/those, they/them both, [the] two/pair of them",
    (Part.SPEAKER, ""): "i, we, ill, im, id, ive, well, were, lets, let us, imma, ima, me, us, you, yall",
    (Part.HELPER, ""): """
        will, shall, must, should, is/are/am to, [is/are/am] going to, gonna, wanna, want/wants [to], like to,
        id/wed/should/would [now/also/then/quite/really/still/just] like/love/prefer [to], wish/wishes [to],
        might/may as well, go/goes ahead and, its/is [high/about] time,
        try/tries/trying/tried [to/and], attempt/attempts/attempting/attempted [to], begin/begins/began [to],
        starts, start/starts/started to, proceeds/proceed/continues/continue to, need/needs to, has/have/had to,
        decides/elects to, opts/chooses/intends to, [is/are] ordered to, had/would better/best, ought to, do, does,
        keeps [up], keep [on/up], be, please, pls, plz, kindly
    """,
    (Part.HELPER, "modal"): "can, is/are able to",
    (Part.HELPER, "request"): """
        could/can/would/will you/u [please], can/could/may i/we [please], is it ok/okay/possible if/for/to,
        would it be ok/okay/alright/possible if/for/to,
        [should/would] be grateful/obliged/glad if [you/she/it/they] [could/would]
    """,
    (Part.CAUSE, ""): """
        have, having, send, sends, sending, sent, bring, brings, bringing, brought, take, takes, taking, took, put,
        puts, putting, use, uses, used, make, makes, making, made, get, gets, getting, got, let, lets, order, orders,
        ordering, ordered, tell, tells, telling, told, activate, activates, activating, activated, perform, performs,
        execute, executes, declare, declares, declaring, spend, spends, spending, give, gives, set, sets, throw,
        throws, pop, pops, popping, trigger, triggers, initiate, initiates, commence, commences, conduct, conducts,
        sic, sics, signal, signals, call a/for, sound a, calling, calls, sounding, doing
    """,
    (Part.BEING, "is"): """
        is, are, am, being, has, looks, seems, feels, lies, under/takes/taking/took/draws/drew [heavy] fire from
    """,
    (Part.BEING, "was"): """
        was, were, had, has/have been, has/have already, used to, considered, thought of/about, wanted,
        should/could/would have, shouldve/couldve/wouldve
    """,
    (Part.SAME, ""): """
        same [thing/again/order/orders/deal] [as/here] [above], same as before, ditto, likewise,
        follow/follows suit, as above,
        so/as does/do/will, do/does/doing [the] same, do/does likewise, do/does/will too, join/joins in,
        copy/copies that, go/goes too, same goes, same with
    """,
    (Part.SAME, "along"): """
        go/goes/come/comes/moves [along] with her/it/them/him, tag/tags along, keep/keeps pace,
        same move/movement/destination,
        keep/keeps up with her/it/them/him, stay/stays/stick/sticks with her/it/them/him,
        meet/meets/join/joins/follow/follows her/it/them/him there, go/goes/move/moves/fly/flies/head/heads there
    """,
    (Part.SAME, "target"): "same target/ship/unit/enemy/one/guy",
    (Part.SAME, "place"): "same hex/square/place/spot",
    (Part.NOT, ""): """
        not, no, never, dont, doesnt, wont, cant, cannot, isnt, arent, didnt, without, neither, nor, nobody, no one,
        refuses/refuse/declines/decline/fails/unable/forgets to, too far/late/slow/weak/damaged to, stop/stops/ceases,
        avoid/avoids/ignores/spare/spares, save/saves/saving/conserve/conserves/conserving/hoarding,
        hold/holds/holding back, refrains/refrain from, prevent/prevents/preventing,
        skips/skip/skipping/forgo/forgoes,
        abort/aborts/aborting/postpone/postpones/postponing/delay/delays/defer/defers, give/gives/giving up [on],
        hold/holds/holding off [on], calls/calling off, shouldnt/mustnt/neednt/wouldnt/couldnt/aint/shant,
        [is/are] hardly/scarcely going/likely/about to
    """,
    (Part.NOT, "flat"): "under/in no circumstances, on no account, by no means, withheld",
    (Part.NOT, "rather"): "instead of, rather than, in place of, vice, unlike",
    (Part.CONDITION, ""): """
        if, iff, unless, provided, providing, assuming, in case, in the event, as/so long as, on condition,
        depending, depends, whether, only when, as soon as
    """,
    (Part.CONDITION, "so"): "in that/this case",
    (Part.CONDITION, "else"): "otherwise, or else, failing that, if not",
    (Part.CONDITION, "when"): "when, once, whenever, should, the moment, until, till",
    (Part.HEDGE, ""): """
        or, either, maybe, perhaps, might, possibly, probably, whichever, whoever, not sure, unsure, cant decide,
        undecided, thinking of/about, considering, tempted, your call/choice, you pick/choose/decide, up to you,
        surprise me, dealers choice, what/how about, idk, dunno, one of, … no, tentative, tentatively, provisional,
        provisionally, example, pending, subject to, not really, rejected, anything/anyone/anybody that/who/which
    """,
    # These cast doubt only on what follows them.
    (Part.HEDGE, "before"): """
        may, could, would, threatens/threatened/pretends/feints [to], ready to, almost, nearly, considers,
        hopes/waits/asks/longs/itches to, i/we intend/plan/hope/expect to, recommend, suggest, advise,
        you should/could/might, normally, usually, ordinarily, thinks, believes, reckons
    """,
    (Part.TIME, "past"): """
        last/previous/prior turn/round/post/time/week/night/go, last turns/rounds, earlier, ago, previously, yesterday,
        recap, so far, already
    """,
    (Part.TIME, "now"): "[for] this turn/round/post/time, [for] now, today",
    (Part.TIME, "later"): """
        next/following turn/round/post/time/week, [for] later, in reserve, tomorrow, soon, eventually, someday, yet,
        the turn/round after, in two/three turns/rounds, in [the] future
    """,
    (Part.CHANGE, "edit"): """
        edit [1/2/3/4], eta [1/2/3/4], addendum, correction, corrected, update, amendment, amended, revised,
        edited to say/add, fix :
    """,
    (Part.CHANGE, "instead"): """
        instead, make that/it, i mean/meant, meant, change/changed [of] [plan/plans/mind], changing,
        on second thought/thoughts, second thoughts, on reflection, other way round/around,
        after all, typo, should be/read/say/have been, jk, just kidding
    """,
    (Part.CHANGE, "hint"): "actually, wait, oops, whoops, sorry, sry, soz, no wait, wait no, my bad/mistake, hang on",
    (Part.CHANGE, "cancel"): """
        scratch, scrap, belay, cancel, cancels, disregard, ignore, forget, retract, call off, i take back
    """,
    (Part.CHANGE, "retract"): f"""
        {_CANCEL}/strike that/this/it, never mind, nevermind, nvm,
        take that/it back, cancelled, canceled
    """,
    (Part.CHANGE, "all"): f"""
        {_CANCEL} [all] [of] last/previous/earlier/first/other/above/old post/message/mail/email/orders,
        {_CANCEL} all [of] that/above/orders, ignore/disregard above,
        {_CANCEL} post/message/mail/email/orders above, {_CANCEL} everything above,
        replaces/replace/supersedes/supersede last/previous/earlier post/message/mail/email/orders
    """,
    (Part.REASON, "so"): "so",
    (Part.REASON, "as"): "as",
    (Part.REASON, "why"): """
        whose, because, cause, cos, cuz, coz, bc, since, because/since if, in case, before it/they/he/you [can],
        before she gets/is/can, before anyone/anybody/someone/somebody/shields/def, when it lands/hits/arrives,
        let me know if, lmk/shout/yell/say/apologies if, tell/correct/ping me if
    """,
    (Part.REASON, ""): """
        so that, so as to, in order to, which, who, like, as if, that may/might/could/would never,
        hoping, hopefully, ready for, in preparation for, setting up
    """,
    (Part.FILLER, ""): """
        also, too, as well, just, again, still, ok, okay, k, alright, first, firstly, next, finally,
        lastly, only, together, roll, rolls, rolling, range, all right, phase, order, orders, turn, respectively, each,
        apiece,
        up, out, off, over, away, down, there, here, herself, itself, themselves, lol, thanks, thx, ty, oh, ah, um,
        hmm, anyway, anyways, btw, lmao, haha, simply, meantime, therefore, gm, yes, yeah, guess, think, action,
        actions, ability, special, hex, hexes, square, squares, grid, space, spaces, position, x, more,
        once more/again, for next turn/round, as usual/before/planned/ordered, at once,
        if possible/able/allowed/legal/permitted, if i/we/she/it/they may/can, if you please/would/will/could,
        if [thats/that/its/it] [is] ok/okay/alright/fine/allowed/legal, if thats/that/its/it [is] all right,
        if she/it gets/needs one, if needed, edited, if you dont mind, if [she/it/they] [is/are] [still] in range,
        if shes/its/theyre [still] in range, if [she/it/they] [is/are] still alive/there/around/standing,
        or whatever/something, just in case, one by one, one after other/another, one more time, cover/covers us,
        nothing else/more/further, nearly/almost forgot, all/just the same, at the same time,
        in the meantime, omg, sorry if,
        if i/ive [have] got/read/remember [lingo/term/word/rules/name] right/correctly, whatever that may be/mean,
        set/sets [good] example,
        if i/ive [have] counted/measured/understand/understood, if my maths/math/sums/count/counting,
        if theyre/shes/its/im allowed [to], if you [still] want/need/like,
        more/details/story/dice/rolls to follow/come, asap, immediately, obviously,
        thats it/all, i make that/it, forgot to say/add/mention [that], rest stands, not moment too soon, none too soon,
        why not, wastes/waste/wasting/loses/lose no time [in], no doubt,
        [its] [high] time for/to,
        without [further/any] delay/hesitation/ado/warning/mercy, dont/doesnt forget/hesitate [to],
        do/does not forget/hesitate [to], cant/cannot resist, cant/cannot wait to,
        for/as her/its/their/his [own] action/part, wont/doesnt/never stop/stops, yet again, excepted, excluded,
        like/unlike/after last turn/time/round, hold/holds/holding nothing back, stop/stops/stopping at nothing,
        roll being, to hit :, hour/hours/minute/minutes/min/mins later,
        order/orders follow/follows, as follows, that is to say, in other words, namely, ps, pps
    """,
}

_IRREGULAR_VERBS = """
    shoot shot, go went, come came, fly flew, run ran, fall fell, take took, hold held, keep kept, strike struck,
    swing swung, sweep swept, creep crept, slide slid, flee fled, withdraw withdrew, draw drew, break broke, leave left,
    make made, tear tore, lay laid, light lit, sit sat, stand stood, do did, speed sped, spit spat, bring brought,
    begin began, get got, give gave, hang hung, lie lay, see saw, say said, feel felt, know knew, think thought,
    rise rose, shake shook, lose lost, find found, throw threw, spin spun, drive drove, lead led, bear bore, sing sang,
    tell told, catch caught, dive dove, shine shone, use used
"""
PAST_TENSES = dict(pair.split() for pair in phrases(_IRREGULAR_VERBS))

_EVERYDAY_WORDS = """
    last, next, first, second, old, new, long, short, high, low, full, good, bad, great, little, big, far, heavy, light,
    main, lead, hard, well, range, based, standard, dark, force, mass, plan, way, due, word, line, battle, final, true,
    fair, free, grand, lone
"""
EVERYDAY_WORDS = frozenset(phrases(_EVERYDAY_WORDS))
"""Any of these may be part of a name, but by itself it is seldom meant as that name."""

EVERYBODY = """
    mine, ours, everyone, everybody, unit, units, force, forces, everything i/we have/own, everything ive/weve got,
    everyone/everybody who/that can
"""
WHOLE_FLEET = "fleet, armada, flotilla, convoy, battle line"
