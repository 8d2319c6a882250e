"""The kinds of rule that a scenario may use."""

from setupgen.rules.count import Count
from setupgen.rules.gap import Gap
from setupgen.rules.no_overlap import NoOverlap
from setupgen.rules.place import Place
from setupgen.rules.rule import Rule
from setupgen.rules.turns import Turns

KINDS: tuple[type[Rule], ...] = (Gap, Count, Place, Turns, NoOverlap)
