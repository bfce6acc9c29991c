"""The front page: the idea for a newcomer, and what to do next for someone who has been here before."""

from html import escape

import streamlit as st

from quizkit.authoring.catalogue import Catalogue
from quizkit.authoring.thumbnail import as_address
from quizkit.authoring.topic import Topic
from quizkit.course import times
from quizkit.course.access import Person, Role
from quizkit.course.answering import assigned, paths, syllabus
from quizkit.course.answering.assigned import Assigned
from quizkit.course.answering.paths import Path, Paths
from quizkit.course.people import classes
from quizkit.course.quizzes import lateness, scores
from quizkit.course.study import progress, reviews
from quizkit.course.study.reviews import Review
from quizkit.phrases import counted
from quizkit.web.pages import topic_cards, waiting_flags
from quizkit.web.shell import sitemap, ui, visit
from quizkit.web.shell.server import campus

_ROWS = 3  # of a list, before the rest are left to another page
_MOVING = ui.asset("hero.svg")
_STILL = _MOVING.replace("@media all", "@media not all")  # inside an image, prefers-reduced-motion is not reliable
_HERO = (
    f'<picture><source media="(prefers-reduced-motion: reduce)" srcset="{as_address(_STILL)}">'
    f'<img class="qk-hero" src="{as_address(_MOVING)}" alt="A wide curve shows what you believed, and dots to its '
    'right are new data. You sketch a guess, and then the true answer moves in, between the two."></picture>'
)


def show() -> None:
    person = visit.someone()
    offered = syllabus.offer(campus(), person)
    catalogue = offered.catalogue
    if person and not person.guest:
        waiting_flags.show(person)
    theirs = paths.mine(campus(), person) if person else Paths(offered.templates.values(), {})
    due = [quiz for quiz in assigned.to(campus(), person) if _still_to_do(quiz)] if person else []
    if person and (theirs.any_met or due):
        ui.title("Welcome back" if theirs.any_met else "Welcome")
        _due(due)
        _what_next(person, theirs, catalogue)
    else:
        _introduce(person)
    st.markdown("## Topics")
    if not theirs.topics:
        st.markdown("No topic is open for practice just now.")
    topic_cards.show(list(map(catalogue.topic, theirs.topics)), "practice", {p.topic: p for p in theirs.every()})


def _introduce(person: Person | None) -> None:
    words, picture = st.columns([6, 5], gap="medium", vertical_alignment="center")
    with words:
        st.html(
            '<h1 class="qk-text qk-slogan">Predict first. Then see.</h1><p class="qk-text qk-lead">Learn Bayesian '
            "machine learning by drawing what you think will happen. Watch the truth move in, and then work it out "
            "yourself. The first one takes a minute, and needs no background.</p>"
        )
        if person:
            _buttons(person, start=True)
        else:
            visit.ways_in("/practice")
    picture.html(_HERO)


def _still_to_do(quiz: Assigned) -> bool:
    if quiz.terms.excused:
        return False
    if quiz.under_way:
        return quiz.score != quiz.possible or not quiz.terms.homework
    return (quiz.retake or not quiz.handed_in) and (not quiz.obstacle or _opens_later(quiz))


def _opens_later(quiz: Assigned) -> bool:
    return quiz.terms.opens is not None and quiz.terms.opens > campus().now()


def _due(quizzes: list[Assigned]) -> None:
    if not quizzes:
        return
    rows = [_quiz_row(quiz) for quiz in quizzes[:_ROWS]]
    if more := len(quizzes[_ROWS:]):
        rows.append(sitemap.anchor("quizzes", f"{more} more under Quizzes", "qk-name"))
    _list("Due", rows, "due")


def _quiz_row(quiz: Assigned) -> str:
    zone = quiz.taught_in.zone
    facts = [quiz.taught_in.label, counted(quiz.length, "question")]
    if quiz.terms.homework and quiz.score is not None:
        facts.append(f"{scores.shown(quiz.score)} of {scores.points(quiz.possible)} so far")
    elif quiz.under_way:
        ends = None if quiz.deadline in (quiz.due, quiz.terms.last_chance) else quiz.deadline
        facts.append(f"your attempt ends {times.shown(ends, zone)}" if ends else "you have begun it")
    elif quiz.terms.opens and _opens_later(quiz):
        facts.append(f"opens {times.shown(quiz.terms.opens, zone)}")
    when = f"Due {times.coming(quiz.due, zone, campus().now())}" if quiz.due else "No due date"
    if (window := quiz.terms.late_at(campus().now())) and (quiz.terms.homework or not quiz.under_way):
        when = f"Late: earns {lateness.shares([window], zone)}"
    name = sitemap.anchor("quizzes", quiz.title, "qk-name", quiz=quiz.quiz_id)
    return f"{name}<span>{when}</span>{_below(' · '.join(facts))}"


def _what_next(person: Person, theirs: Paths, catalogue: Catalogue) -> None:
    current = theirs.current() if theirs.any_met else None
    if current is None:
        _buttons(person, start=True)
        return
    left, right = st.columns(2, gap="medium")
    with left:
        _resume(current, catalogue.topic(current.topic))
    with right:
        if wanted := reviews.wanted(theirs.every(), progress.record(campus(), person), campus().now()):
            _list("To review", [_review_row(each, catalogue) for each in wanted[:_ROWS]])
        else:
            _list("To review", ["Nothing just now. What you miss, or have not seen for a while, will wait here."])
    fresh = next((path for path in theirs.every() if not path.latest and path.topic != current.topic), None)
    _buttons(person, start=False, fresh=catalogue.topic(fresh.topic) if fresh else None)


def _resume(path: Path, topic: Topic) -> None:
    step = path.next
    numbered = f"Exercise {path.steps.index(step) + 1}"
    st.html(
        '<h2 class="qk-text qk-above">Up next</h2>'
        f'<div class="qk-resume">{topic_cards.picture(topic)}<div><strong>{escape(topic.title)}</strong>'
        f'<p class="qk-text qk-small">{numbered}: {escape(step.template.title)}</p>{topic_cards.meter(path)}'
        f'<div class="qk-actions">{sitemap.anchor("practice", "Continue", "primary", topic=topic.id)}</div></div></div>'
    )


def _review_row(review: Review, catalogue: Catalogue) -> str:
    title = catalogue.topic_title(review.template.topic)
    why = f"{review.missed} to try again" if review.missed else f"Last practised {counted(review.days, 'day')} ago"
    name = sitemap.anchor("practice", title, "qk-name", template=review.template.id)
    return f'{name}<span class="qk-small">{why}</span>'


def _list(heading: str, rows: list[str], css_class: str = "") -> None:
    items = "".join(f"<li>{row}</li>" for row in rows)
    st.html(f'<h2 class="qk-text qk-above">{heading}</h2><ul class="qk-rows {css_class}">{items}</ul>')


def _below(words: str) -> str:
    return f'<span class="qk-small qk-below">{escape(words)}</span>'


def _buttons(person: Person, *, start: bool, fresh: Topic | None = None) -> None:
    """`fresh` is a topic that they have not met, for someone who would like a change."""
    with st.container(horizontal=True, vertical_alignment="center"):
        if start and st.button("Start practising", type="primary"):
            sitemap.go("practice")
        if fresh:
            title = escape(fresh.title)
            st.html(f'<p class="qk-text">Something new: <strong>{title}</strong></p>', width="content")
            if st.button("Start practising"):
                sitemap.go("practice", topic=fresh.id)
        if st.button("Take a practice quiz"):
            sitemap.go("quizzes")
        if classes.taught(campus(), person):
            if st.button("See class results"):
                sitemap.go("results")
        elif person.role is Role.INSTRUCTOR and st.button("Create a class"):
            sitemap.go("classes")
