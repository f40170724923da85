"""A class's reports, under `/teacher/classes/N/`."""

from django.urls import path

from shutbox_site.lazy_views import LazyViews

progress = LazyViews("play.classroom.views.progress")
reports = LazyViews("play.classroom.views.reports")

in_a_class = [
    path("report/", reports.report, name="report"),
    path("report.csv", reports.download, name="report-csv"),
    path("answers.csv", reports.download_answers, name="answers-csv"),
    path("progress/", progress.progress, name="progress"),
    path("parents/", progress.parents, name="parents"),
    path("weak-facts/", progress.weak_facts_sheet, name="weak-facts"),
]
