"""`lrviz check`: judge a student's own gradient descent."""

from argparse import Namespace


def run(arguments: Namespace) -> int:
    raise NotImplementedError
