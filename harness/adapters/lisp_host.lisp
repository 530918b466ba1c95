;;;; The Lisp host behind the adapter protocol of docs/hosts.md.
;;;; Usage: sbcl --script lisp_host.lisp FOLDER [--fork], where FOLDER holds sel-lang.asd.

(require :asdf)
(require :sb-posix)

(defvar *folder* (uiop:parse-native-namestring (second sb-ext:*posix-argv*) :ensure-directory t))

;;; The host needs cl-ppcre, from Quicklisp if the user has it and else from the system.
(let ((*standard-output* *error-output*)
      (quicklisp (merge-pathnames "quicklisp/setup.lisp" (user-homedir-pathname))))
  (when (probe-file quicklisp) (load quicklisp))
  (push *folder* asdf:*central-registry*)
  (asdf:load-system "sel-lang"))

(defun error-line (condition)
  (format nil "!~a@~d:~d" (sel:sel-error-code condition)
          (sel:sel-error-line condition) (sel:sel-error-col condition)))

(defmacro attempt (&body body)
  `(handler-case (progn ,@body) (sel:sel-error (condition) (error-line condition))))

(defun context-after (setup)
  (let ((context (sel:make-none)))
    (when setup (sel:run (sel:compile-source setup) context))
    context))

(defun shown (value)
  (cond ((plusp (sel:value-size value)) (sel:value-dump value))
        ((sel:value-text-p value) (sel:as-text value))
        ((sel:value-bin-p value) (format nil "bin:~a" (subseq (sel:value-dump value) 1)))
        (t (sel:value-dump value))))

;;; Early releases cannot tell NULL from the empty list.
(defvar *null-p* (or (find-symbol "VALUE-NULL-P" "SEL") (constantly t)))

(defun write-nulls (value out)
  (cond ((plusp (sel:value-size value))
         (map nil (lambda (child) (write-nulls child out)) (sel:value-values value)))
        ((sel:value-none-p value) (write-char (if (funcall *null-p* value) #\N #\E) out))))

(defun observe (source setup)
  (let* ((context (context-after setup))
         (program (sel:compile-source source))
         (marks (make-string-output-stream))
         (line (attempt (let ((value (sel:run program context)))
                          (prog1 (sel:value-dump value) (write-nulls value marks))))))
    (format nil "~a~cnulls=~a~cvariables=~a~cdependencies=~a~cagain=~a" line
            #\Tab (get-output-stream-string marks)
            #\Tab (attempt (sel:value-dump context))
            #\Tab (attempt (format nil "~{~a~^,~}" (sel:dependencies program)))
            #\Tab (attempt (sel:value-dump (sel:run program (context-after setup)))))))

;;; Loading compiles it, which only a probe should pay for.
(defvar *probe-file* (merge-pathnames "lisp_probe.lisp" *load-truename*))

(defun run-probe (script)
  (unless (fboundp 'probe) (load *probe-file*))
  (uiop:symbol-call :cl-user :probe script))

(defun answer (kind source setup)
  (let ((show (string= kind "show")))
    (handler-case
        (cond ((string= kind "observe") (observe source setup))
              ((string= kind "probe") (run-probe source))
              (t (let* ((context (context-after setup))
                        (value (sel:run (sel:compile-source source) context)))
                   (if show (shown value) (sel:value-dump value)))))
      (sel:sel-error (condition)
        (if show (format nil "!~a" (sel:sel-error-code condition)) (error-line condition)))
      ((or error sb-kernel::control-stack-exhausted) (condition)
        (format nil "!HOST ~a: ~a" (type-of condition) condition)))))

(defun read-text (size in)
  (unless (minusp size)
    (let ((bytes (make-array size :element-type '(unsigned-byte 8))))
      (read-sequence bytes in)
      (sb-ext:octets-to-string bytes :external-format :utf-8))))

(defun read-header (in)
  (uiop:split-string
   (coerce (loop for byte = (or (read-byte in nil) (sb-ext:exit :abort t :code 0))
                 until (= byte 10) collect (code-char byte))
           'string)))

(defun reply (number kind source setup out)
  (let* ((start (get-internal-run-time))
         (line (answer kind source setup))
         (spent (floor (* (- (get-internal-run-time) start) 1000000) internal-time-units-per-second)))
    (format out "~a ~d ~a~%" number spent
            (uiop:frob-substrings line (list (string #\Newline)) "\\n"))
    (finish-output out)))

(defun wait-for-fork ()
  "Ends this process as its fork ended, unless that was well."
  (let ((status (nth-value 1 (sb-posix:wait))))
    (unless (zerop status)
      (sb-ext:exit :abort t :code (if (sb-posix:wifsignaled status)
                                      (+ 128 (sb-posix:wtermsig status))
                                      (sb-posix:wexitstatus status))))))

(defun serve (forking)
  (let ((in (sb-sys:make-fd-stream 0 :input t :element-type '(unsigned-byte 8)))
        (out (sb-sys:make-fd-stream 1 :output t :external-format '(:utf-8 :replacement #\?))))
    (format out "selfuzz 1~c~a~crun show setup observe probe fork~c~a~%" #\Tab
            (asdf:component-version (asdf:find-system "sel-lang")) #\Tab #\Tab
            (uiop:native-namestring (asdf:system-source-directory "sel-lang")))
    (finish-output out)
    (loop (destructuring-bind (number kind coverage &rest sizes) (read-header in)
            (declare (ignore coverage))
            (destructuring-bind (source setup options)
                (mapcar (lambda (size) (read-text (parse-integer size) in)) sizes)
              (declare (ignore options))
              (cond ((not forking) (reply number kind source setup out))
                    ((plusp (sb-posix:fork)) (wait-for-fork))
                    (t (reply number kind source setup out)
                       (sb-ext:exit :abort t :code 0))))))))

(serve (member "--fork" sb-ext:*posix-argv* :test #'string=))
