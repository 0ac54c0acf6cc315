;;; test.el --- Drive Emacs in a copy of the demo design -*- lexical-binding: t -*-

(require 'ert)

(ert-deftest dungeoncraft-reads-the-code-page ()
  (with-current-buffer (find-file-noselect "races.txt")
    (should (eq major-mode 'dungeoncraft-mode))
    (should (eq buffer-file-coding-system 'windows-1252-dos))))

(ert-deftest dungeoncraft-shows-a-finding ()
  (find-file "classes.txt")
  ;; Eglot connects after the next command, and a batch run has none.
  (run-hooks 'post-command-hook)
  (with-timeout (30 (ert-fail "no finding came"))
    (while (not (flymake-diagnostics))
      (flymake-start)
      (accept-process-output nil 0.1)))
  (should (member "/R" (mapcar (lambda (found)
                                 (buffer-substring (flymake-diagnostic-beg found)
                                                   (flymake-diagnostic-end found)))
                               (flymake-diagnostics)))))
